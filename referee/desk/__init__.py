"""The one writer of an event (`desk`), and everything that is read out of it."""
