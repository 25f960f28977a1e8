"""The tables that stand behind the rules: measured by geometry, or declared by the players. No rules here."""
