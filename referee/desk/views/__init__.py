"""What each screen is sent."""
