cimport cython

from . cimport sweeps, tolerance, trays
from .bodies cimport Body
from .layout cimport Layout
from .moves cimport Obstruction, Passage
from .polygons cimport Area

cpdef stride(Layout layout, Body start, Body end, double allowance, Passage passage)
@cython.locals(area=Area)
cdef bint _is_slowed(Layout layout, Body start, Body end, Passage passage)
cpdef tuple abutting(Layout layout, Body body)
@cython.locals(index=Py_ssize_t, earlier=Py_ssize_t, body=Body, other=Body)
cpdef list close_pairs(Layout layout, double gap)
