"""The results for those who were there: a page that needs nothing else, and the podium."""
