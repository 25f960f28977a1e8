"""What an ability does."""
