// Turns a wall's definition into pieces.
#ifndef CAROM_OUTLINE_H
#define CAROM_OUTLINE_H

#include "piece.h"

// Appends the wall's pieces in order. False, with nothing appended, if memory has run out.
bool outline_append(Pieces *pieces, const CaromWall *wall);

#endif
