"""What a seat may do and know: commands, consent, invitations, hidden figures, and the bots' seats."""
