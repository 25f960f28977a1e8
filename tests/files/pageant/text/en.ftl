machine-attached = a machine takes no attachment
late-defender = a defender starts on the table
