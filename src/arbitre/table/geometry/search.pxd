cimport cython

from . cimport plane, tolerance
from .bodies cimport Body
from .course cimport Course
from .loci cimport Locus
from .polygons cimport Area, Edge

cdef double _BULGE, _GRAZING, _UNKNOWN

@cython.final
cdef class Waypoint:
    cdef double x, y, out_x, out_y, remaining, cost
    cdef bint is_goal, closed
    cdef Waypoint previous
    cdef bint grazes(self, double dx, double dy) noexcept
    cdef bint leads_on(self, double dx, double dy) noexcept
    cdef list path(self)

@cython.final
cdef class Search:
    cdef Course course
    cdef Body target
    cdef double x, y, standoff, horizon
    cdef Waypoint start, nearest
    cdef list rim, waypoints, reached, legs
    cdef set met
    cdef Py_ssize_t rank
    @cython.locals(estimate=double, start=Waypoint, end=Waypoint, checked=bint)
    cpdef list run(self, double horizon)
    @cython.locals(area=Area, cheaper=bint, unknown=bint)
    cdef bint _check(self, Waypoint start, Waypoint end)
    @cython.locals(other=Waypoint, locus=Locus)
    cdef _reach(self, Waypoint waypoint)
    @cython.locals(other=Waypoint)
    cdef _add(self, Waypoint waypoint)
    @cython.locals(resting=bint)
    cdef _link(self, Waypoint start, Waypoint end)
    cdef _queue(self, Waypoint start, Waypoint end, double cost, bint checked)
    cdef double _remaining(self, double x, double y) noexcept
    cdef bint _is_on_rim(self, double x, double y)
    cdef _meet(self, blocker, bint by_zone)
    cdef _meet_body(self, Body other, bint by_zone)
    @cython.locals(out_x=double, out_y=double)
    cdef _add_circle(self, double x, double y, double radius)
    @cython.locals(wall=Locus, locus=Locus)
    cdef _add_goals(self, list walls)
    @cython.locals(edge=Edge, steps=int, step=int)
    cdef _add_fords(self, Area area)
