cimport cython

from . cimport encounters, plane, sweeps, tolerance
from .bodies cimport Body
from .encounters cimport Stretch
from .layout cimport Layout
from .moves cimport Passage
from .sweeps cimport Sweep

cdef double _NEVER, _COARSE, _FINE

cdef double _run(Body body, double ux, double uy, Body target)

@cython.final
cdef class Charge:
    cdef Layout layout
    cdef Body body, target
    cdef tuple face
    cdef Passage passage
    cpdef tuple best(self, double enough)
    cpdef double run(self, double turn)
    cdef list _turns(self)
    cdef list _dips(self, list tried)
    @cython.locals(nudged=double)
    cdef tuple _refine(self, double turn, double run)
    cdef double _ease(self, double turn, double limit)
