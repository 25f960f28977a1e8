from libc cimport math

cdef double RADIANS_PER_DEGREE

cpdef double norm(double x, double y) noexcept
cpdef double nearest_share(double x, double y, double dx, double dy) noexcept
cpdef double point_to_segment(double x, double y, double ax, double ay, double bx, double by) noexcept
cpdef double sine(double degrees) noexcept
cpdef double cosine(double degrees) noexcept
cdef double _taylor(double x, double order) noexcept
cpdef double bearing(double dx, double dy) noexcept
cdef double _arctangent(double slope) noexcept
cpdef double turn(double start, double end) noexcept
