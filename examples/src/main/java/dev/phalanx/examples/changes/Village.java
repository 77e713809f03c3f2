package dev.phalanx.examples.changes;

import dev.phalanx.annotations.Schema;

@Schema
interface Village {}
