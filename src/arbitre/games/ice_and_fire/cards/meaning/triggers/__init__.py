"""When an ability acts."""
