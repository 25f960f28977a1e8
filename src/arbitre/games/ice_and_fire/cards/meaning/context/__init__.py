"""What is being built, and where in it a phrase is being read."""
