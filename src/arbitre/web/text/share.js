import { translator } from "../core/i18n.js";

export const t = translator({
  title: ["Invite and share", "Inviter et partager"],
  invite: ["Invite a player for {side}", "Inviter un joueur pour {side}"],
  inviteHelp: [
    "This link works once. Whoever opens it takes {side}, with no account.",
    "Ce lien ne sert qu’une fois. Qui l’ouvre prend {side}, sans compte.",
  ],
  own: ["Carry on from another device", "Continuer sur un autre appareil"],
  ownHelp: ["This link is your seat: keep it to yourself.", "Ce lien est votre place : gardez-le pour vous."],
  watch: ["Let others watch", "Laisser regarder"],
  watchHelp: [
    "Spectators see no hand and play nothing.",
    "Les spectateurs ne voient aucune main et ne jouent rien.",
  ],
  link: ["Link", "Lien"],
  qr: ["The link as a QR code", "Le lien en QR code"],
  copy: ["Copy", "Copier"],
  copied: ["Copied", "Copié"],
  joined: ["{side} has joined the game.", "{side} a rejoint la partie."],
  computer: [
    "For now these links open on this computer only. To reach another device, stop Arbitre and start it again as below: the game will be kept.",
    "Pour l’instant, ces liens ne s’ouvrent que sur cet ordinateur. Pour joindre un autre appareil, arrêtez Arbitre et relancez-le comme ci-dessous : la partie sera conservée.",
  ],
  network: [
    "These links open on any device on the same Wi-Fi, while this server runs.",
    "Ces liens s’ouvrent sur tout appareil du même Wi-Fi, tant que ce serveur tourne.",
  ],
  wifi: ["On the same Wi-Fi:", "Sur le même Wi-Fi :"],
  tunnel: [
    "Far away: open a tunnel to Arbitre’s port (with Tailscale, cloudflared or ngrok, say), and give Arbitre its address:",
    "À distance : ouvrez un tunnel vers le port d’Arbitre (avec Tailscale, cloudflared ou ngrok, par exemple), et donnez son adresse à Arbitre :",
  ],
});
