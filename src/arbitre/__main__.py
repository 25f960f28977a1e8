from arbitre.cli import main

# A bot's worker process imports this module too.
if __name__ == "__main__":
    raise SystemExit(main())
