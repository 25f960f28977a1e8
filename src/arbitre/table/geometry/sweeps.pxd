cimport cython

from . cimport encounters, plane, tolerance
from .bodies cimport Body
from .encounters cimport Stretch
from .layout cimport Layout
from .moves cimport Obstruction, Passage
from .polygons cimport Area, Edge

cdef double _GIVE

@cython.locals(other=Body)
cpdef Obstruction standing(Layout layout, Body body, Passage passage)

@cython.final
cdef class Sweep:
    cdef Layout layout
    cdef Body body
    cdef Passage passage
    cdef double distance, ux, uy, end_x, end_y
    cpdef Body pose(self, double distance)
    @cython.locals(other=Body, area=Area, soonest=double)
    cpdef Obstruction collision(self)
    cpdef bint crosses(self, Area area)
    @cython.locals(other=Body, area=Area, last=double)
    cpdef list stops(self, bint by_sliding)
    cdef list _legal(self, list ranges)
    cdef bint _may_end(self, double distance)
    cdef tuple _on_table(self, double last)
    cdef Stretch _too_near(self, Body other, double gap)
    cdef double _reaches(self, Body other, double gap)
    cdef Stretch _encounter(self, Body other, double gap)
    cdef bint _is_near(self, Body other, double gap)
    @cython.locals(edge=Edge)
    cdef list _walls(self, Area area)

@cython.locals(near=Stretch, start=double, end=double)
cdef list _free_ranges(double first, double last, list barred)
cpdef Sweep between(Layout layout, Body start, Body end, Passage passage)
cpdef Obstruction glide(Layout layout, Body start, Body end, Passage passage)
