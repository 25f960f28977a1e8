"""From bytes on a disk to typed values, forgiving how people write, and naming the line of a fault."""
