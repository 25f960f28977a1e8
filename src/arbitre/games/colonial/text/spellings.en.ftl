field-kind = kind, type
