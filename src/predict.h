// Foresees each ball's next event. A pair's event is held by just one of its two balls.
#ifndef CAROM_PREDICT_H
#define CAROM_PREDICT_H

#include "world.h"

// Looks at everything that the ball is linked to.
void predict(World *world, Ball *ball);

// Plans the path of a ball that has been advanced and perhaps turned. Then call `predict`.
void replan(World *world, Ball *ball);

// Each makes the meeting the ball's event, if it comes first. The queue is not updated.
void predict_with_member(World *world, Ball *ball, const Ball *other);
void predict_piece(World *world, Ball *ball, const Sweep *sweep, int32_t index);

#endif
