from arbitre.cli import main

raise SystemExit(main())
