cimport cython

from . cimport plane, tolerance
from .bodies cimport Body

cpdef Body turned_to(Body tray, str side)
cpdef Body moved(Body body, double distance, double heading=*)
@cython.locals(farthest=double)
cpdef double travel(Body start, Body end)
cdef double _corner_travel(Body start, Body end, double right, double ahead) noexcept
@cython.locals(longest=double)
cpdef double shared_edge(Body a, Body b)
@cython.locals(right=double, right_gap=double, left=double, left_gap=double)
cdef double _flush_with_front(Body tray, Body other)
cpdef str arc_of(Body tray, Body other)
cdef str _arc_at(Body tray, double x, double y)
@cython.locals(most=double, margin=double)
cdef str _fullest_arc(Body tray, Body other)
@cython.locals(ax=double, ay=double, bx=double, by=double)
cdef double _area_in_front(Body tray, Body other)
cdef list _seen_from_front(Body tray, Body other)
@cython.locals(ax=double, ay=double, bx=double, by=double)
cdef list _clip(list polygon, double slope, double offset)
@cython.locals(files=int, index=int, width=double, depth=double)
cpdef tuple split(Body formation, int count, int frontage)
