/* Reads the coach's English sentences, and checks each against the board with the plain reference
 * rules. It shares nothing with the coach, and a sentence that it cannot read is a failure. */

#pragma once

#include "of-coach.h"

/* Whether the text is true, tells the two moves apart, and agrees with what is shown. */
gboolean reason_holds (const OfVerdict *verdict, const OfReason *reason);
