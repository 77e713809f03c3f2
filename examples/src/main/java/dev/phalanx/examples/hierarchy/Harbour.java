package dev.phalanx.examples.hierarchy;

import dev.phalanx.annotations.Schema;

@Schema
interface Harbour {}
