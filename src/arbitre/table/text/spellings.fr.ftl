verb-deploy = déployer
verb-deploy-auto = déployer auto
