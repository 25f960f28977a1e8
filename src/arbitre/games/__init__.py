"""The bundled games. Each registers through the entry point, and none imports another."""
