"""Each host mounts the operations of `arbitre.app`, and gives it its ports."""
