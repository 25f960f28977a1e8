"""Running steps through the outcomes of their dice: all of them, or a telling few."""
