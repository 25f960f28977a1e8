## Démarrage

port-in-use = Le port { $port } est déjà pris, peut-être par un autre Arbitre. Arrêtez ce programme, ou choisissez un autre port avec --port.
port-forbidden = Le système interdit le port { $port } à Arbitre. Choisissez-en un au-delà de 1023 avec --port.
bad-host = --host : « { $host } » n’est pas une adresse de cet ordinateur. Pour écouter sur toutes, donnez 0.0.0.0.
bad-public-url = --public-url attend une adresse comme https://table.example.org, et non « { $url } ».
data-unusable = { $folder } : impossible de garder les parties dans ce dossier ({ $cause }). Choisissez-en un autre avec --data.
data-damaged = { $file } est abîmé ({ $cause }). Remettez une copie de son dossier, ou déplacez ce dossier pour repartir de zéro.
data-emptied = { $file } a été vidé, et ne contient plus ses parties. Remettez une copie de son dossier, ou déplacez ce dossier pour repartir de zéro.
data-missing = { $file } a disparu, alors que son journal { $journal } est là. Remettez-le, ou déplacez le dossier pour repartir de zéro.
data-in-use = { $folder } : un autre Arbitre utilise ce dossier. Arrêtez-le, ou choisissez un autre dossier avec --data.
data-too-new = { $folder } : ces parties viennent d’un Arbitre plus récent. Mettez-le à jour, ou choisissez un autre dossier avec --data.
serving = Arbitre vous attend sur { $url }
serving-computer = Seul cet ordinateur y a accès. Pour les téléphones de votre Wi-Fi, ajoutez : --host 0.0.0.0
serving-network = Les appareils de votre réseau y accèdent par { $url }
serving-public = Les liens et les QR codes mènent à { $url }
serving-recovery = Si un navigateur a perdu ses parties, ouvrez ce lien, et gardez-le pour vous : { $url }
serving-data = Les parties sont gardées dans { $folder }. Ctrl+C pour arrêter.

## Requêtes

foreign-host = Ce serveur ne répond pas au nom « { $host } ». Si c’est celui de votre tunnel, donnez-le à Arbitre avec --public-url.
foreign-origin = Cette requête vient d’un autre site. Si c’est votre tunnel, donnez son adresse à Arbitre avec --public-url.
