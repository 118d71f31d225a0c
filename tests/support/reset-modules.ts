// Test files that share a process share its packages, but each loads the project's modules anew.
import { vi } from 'vitest'

vi.resetModules()
