cimport cython
from libc cimport math

from . cimport plane
from .bodies cimport Body
from .polygons cimport Edge

cdef double FOREVER

@cython.final
cdef class Stretch:
    cdef double start, end
    cdef bint meets(self, double start, double end) noexcept
    cdef void confine(self, double offset, double rate, double limit) noexcept
    cdef void cover(self, double start, double end) noexcept

@cython.locals(made=Stretch)
cdef Stretch stretch(double start, double end)
@cython.locals(x=double, y=double, other_x=double, other_y=double)
cdef Stretch encounter(Body body, double ux, double uy, Body other, double gap)
cdef _include_stretched(Stretch found, Body body, double ux, double uy, Body other, double margin)
cdef void _include_disc(Stretch found, double x, double y, double ux, double uy, double radius) noexcept
cdef Stretch _boxes(Body body, double ux, double uy, Body other, double margin, double wider, double deeper)
cdef Stretch ray(double x, double y, double ux, double uy, Body body)
cdef Body wall(Edge edge)
