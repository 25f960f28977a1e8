cimport cython

from . cimport plane, tolerance
from .bodies cimport Body
from .layout cimport Layout
from .loci cimport Locus
from .polygons cimport Outline

@cython.locals(placed=Body)
cpdef tuple nearest_spot(Layout layout, Body body, tuple point, Outline zone, avoid, double gap)
@cython.locals(other=Body)
cdef Body _too_near(Body body, list shunned, double gap)

@cython.final
cdef class _Spots:
    cdef tuple _point
    cdef list _queue
    cdef set _offered
    cdef dict _loci
    cdef tuple take(self)
    @cython.locals(locus=Locus, other=Locus)
    cdef add(self, list found)
    cdef _offer(self, double x, double y)

cdef tuple _identity(Locus locus)
