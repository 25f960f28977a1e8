"""What a user can do, whatever the host. It knows no game, no transport, no thread and no process."""
