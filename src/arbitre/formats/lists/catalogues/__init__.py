"""A catalogue is a menu. With a list of choices, it gives selections, a price and broken limits."""
