/** What fragments, processors and schemas are declared with. */
package dev.phalanx.annotations;
