package dev.phalanx.examples.observers;

import dev.phalanx.annotations.Schema;

@Schema
interface Warehouse {}
