cimport cython

from . cimport cones, routes, sight, sweeps
from .bodies cimport Body
from .course cimport Course
from .layout cimport Layout
from .moves cimport Passage
from .sweeps cimport Sweep

cdef class Scene(Layout):
    @cython.locals(scene=Scene)
    cdef Scene _holding(self, dict bodies)
    cpdef place(self, Body body, Passage passage=*)
