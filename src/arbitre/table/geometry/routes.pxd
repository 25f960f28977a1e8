cimport cython

from . cimport plane, tolerance
from .bodies cimport Body
from .course cimport Course
from .moves cimport Obstruction, Route
from .search cimport Search

cpdef to_contact(Course course, Body target, bint quick)
@cython.locals(placed=Body)
cpdef to_point(Course course, double x, double y, bint quick)
cdef Route _straight(Course course, double x, double y)
cdef _searched(Course course, Search search, bint quick)
cpdef Route approach(Course course, double x, double y)
@cython.locals(other=Body)
cdef Search _search_near(Course course, double x, double y)
