cimport cython

from . cimport plane, tolerance
from .bodies cimport Body
from .course cimport Course
from .layout cimport Layout
from .loci cimport Locus
from .moves cimport Limits, Obstruction, Route

@cython.locals(end=Body)
cpdef slide(Layout layout, Body body, Body hub, double x, double y, double allowance)
@cython.locals(chords=int, chord=int, length=double)
cdef _arc(Course course, Body hub, Body end, double turn)
