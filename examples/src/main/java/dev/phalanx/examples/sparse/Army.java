package dev.phalanx.examples.sparse;

import dev.phalanx.annotations.Schema;

@Schema
interface Army {}
