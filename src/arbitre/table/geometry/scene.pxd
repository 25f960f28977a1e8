cimport cython

from . cimport routes, sight
from .bodies cimport Body
from .course cimport Course
from .layout cimport Layout
from .moves cimport Limits

cdef class Scene(Layout):
    @cython.locals(scene=Scene)
    cdef Scene _holding(self, dict bodies)
