package dev.phalanx.examples.relations;

import dev.phalanx.annotations.Schema;

@Schema
interface Wilds {}
