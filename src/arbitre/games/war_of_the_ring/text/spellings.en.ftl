field-kind = kind, type

# In a pasted list, what a formation is made of.
list-group = company, companies
