from libc cimport math

cdef double _SLACK

cpdef double quantise(double x) noexcept
cpdef bint within(double length, double limit) noexcept
cpdef bint touches(double gap) noexcept
cpdef bint overlaps(double gap) noexcept
