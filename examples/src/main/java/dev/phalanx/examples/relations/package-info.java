/** Indexes and relations: entities found by value, and links that clean up after themselves. */
@NullMarked
package dev.phalanx.examples.relations;

import org.jspecify.annotations.NullMarked;
