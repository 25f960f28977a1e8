### Invitations and links.

share-title = Invite and share
share-invite = Invite a player for { $side }
share-invite-help = This link works once. Whoever opens it takes { $side }, with no account.
share-own = Carry on from another device
share-own-help = This link is your seat: keep it to yourself.
share-watch = Let others watch
share-watch-help = Spectators see no hand and play nothing.
share-link = Link
share-qr = The link as a QR code
share-copy = Copy
share-copied = Copied
share-joined = { $side } has joined the game.
share-computer = For now these links open on this computer only. To reach another device, stop Arbitre and start it again as below: the game will be kept.
share-network = These links open on any device on the same Wi-Fi, while this server runs.
share-wifi = On the same Wi-Fi:
share-tunnel = Far away: open a tunnel to Arbitre’s port (with Tailscale, cloudflared or ngrok, say), and give Arbitre its address:
