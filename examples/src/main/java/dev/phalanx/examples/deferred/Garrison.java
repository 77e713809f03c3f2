package dev.phalanx.examples.deferred;

import dev.phalanx.annotations.Schema;

@Schema
interface Garrison {}
