/** Works out the schedule of a schema, as a pure function of its model. */
@NullMarked
package dev.phalanx.processor.ordering;

import org.jspecify.annotations.NullMarked;
