import { ArticlesHeader } from './articles-header.tsx';
import { type ReactNode, useState } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import type { DeskFilters } from '#contract/calls/review.ts';
import { msg, t } from '#contract/messages.ts';
