cdef class Limits:
    cdef readonly double allowance, zone_width
    cdef readonly tuple avoid, zones
    cdef readonly bint may_end_touching

cdef class Passage:
    cdef readonly tuple through, avoid
    cdef readonly double gap

cdef class Route:
    cdef readonly tuple path, contacts
    cdef readonly double length, cost

cdef class Obstruction:
    cdef readonly str reason, other
    cdef readonly double figure
