### Invitations and links.

share-title = Inviter et partager
share-invite = Inviter un joueur pour { $side }
share-invite-help = Ce lien ne sert qu’une fois. Qui l’ouvre prend { $side }, sans compte.
share-own = Continuer sur un autre appareil
share-own-help = Ce lien est votre place : gardez-le pour vous.
share-watch = Laisser regarder
share-watch-help = Les spectateurs ne voient aucune main et ne jouent rien.
share-link = Lien
share-qr = Le lien en QR code
share-copy = Copier
share-copied = Copié
share-joined = { $side } a rejoint la partie.
share-computer = Pour l’instant, ces liens ne s’ouvrent que sur cet ordinateur. Pour joindre un autre appareil, arrêtez Arbitre et relancez-le comme ci-dessous : la partie sera conservée.
share-network = Ces liens s’ouvrent sur tout appareil du même Wi-Fi, tant que ce serveur tourne.
share-wifi = Sur le même Wi-Fi :
share-tunnel = À distance : ouvrez un tunnel vers le port d’Arbitre (avec Tailscale, cloudflared ou ngrok, par exemple), et donnez son adresse à Arbitre :
