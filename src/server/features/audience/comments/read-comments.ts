import { type SelectQueryBuilder, sql, type SqlBool } from 'kysely';
import { withoutAddresses } from '#contract/bylines.ts';
import type { Page } from '#contract/call.ts';
import type { Comment, Conversation, OwnPart, Thread } from '#contract/calls/comments.ts';
import { commentsOnPage, repliesInThread } from '#contract/comments.ts';
import type { Paging } from '#contract/fields.ts';
import { limits } from '#contract/limits.ts';
import type { CardRow } from '#server/features/newsroom/articles/article-rows.ts';
import { namedIds } from '#server/features/newsroom/articles/bylines-of.ts';
import { countRows, readPage } from '#server/platform/database/queries.ts';
import type { Database, Tables } from '#server/platform/database/tables.ts';
import { ownCommentOf } from './write-comments.ts';

type Ids = SelectQueryBuilder<Tables, 'comments', { id: string }>;
type Stretch = Pick<Thread, 'conversations' | 'page' | 'totalPages'>;

/** Its `limit` keeps PostgreSQL from reading every reply on the site into a hash. */
const hasPlace = sql<SqlBool>`(status = 'shown' or (
  select 1 from comments as reply where reply."parentId" = comments.id and reply.status = 'shown' limit 1
) = 1)`;

/** One subquery for the whole page, since PostgreSQL takes longer to plan one for each comment than to run them. */
const firstReplyIds = sql<string | null>`(
  select string_agg(id, ' ' order by "createdAt", id) from (
    select id, "createdAt" from comments where "parentId" = opener.id and status = 'shown'
    order by "createdAt", id limit ${sql.lit(repliesInThread)}
  ) as firsts
)`;

/** A page is found in an index, and only its own rows are then read. */
function openers(db: Database, articleId: string): Ids {
  return db
    .selectFrom('comments')
    .select('id')
    .where('articleId', '=', articleId)
    .where('parentId', 'is', null)
    .where(hasPlace)
    .orderBy('isPinned', 'desc')
    .orderBy('createdAt', 'desc')
    .orderBy('id', 'desc');
}

function repliesTo(db: Database, parentId: string): Ids {
  return db
    .selectFrom('comments')
    .select('id')
    .where('parentId', '=', parentId)
    .where('status', '=', 'shown')
    .orderBy('createdAt')
    .orderBy('id');
}

/** The only way by which comments are answered to everybody. One that is not shown gives nothing but its place. */
async function publicComments(db: Database, story: CardRow, ids: string[]): Promise<Conversation[]> {
  if (ids.length === 0) return [];
  const rows = await db
    .selectFrom('comments')
    .leftJoin('users', 'users.id', 'comments.userId')
    .select(['comments.id', 'articleId', 'parentId', 'userId', 'guestName', 'text', 'comments.status'])
    .select(['isPinned', 'comments.createdAt', 'editedAt', 'users.name', 'users.image', 'users.role'])
    .select([
      sql<number>`(select count(*) from "commentLikes" where "commentId" = comments.id)`.as('likes'),
      sql<number>`(
        select count(*) from comments as reply where reply."parentId" = comments.id and reply.status = 'shown'
      )`.as('replyCount'),
      sql<string | null>`(
        select coalesce((select name from users as writer where writer.id = answered."userId"), answered."guestName")
        from comments as answered where answered.id = comments."answersId" and answered.status = 'shown'
      )`.as('answersName'),
    ])
    .where('comments.id', 'in', ids)
    .execute();
  const authorIds = namedIds(story);
  const byId = new Map(rows.map((row) => [row.id, row]));
  return ids
    .flatMap((id) => byId.get(id) ?? [])
    .filter(({ articleId }) => articleId === story.id)
    .map((row) => {
      const { id, parentId, createdAt, replyCount, userId, role } = row;
      const place = { _id: id, parentId, createdAt, replyCount, replies: [] };
      if (row.status !== 'shown')
        return { ...place, ...blank, status: row.status === 'deleted' ? 'deleted' : 'removed' };
      const staffMark = role && role !== 'reader' ? 'staff' : null;
      return {
        ...place,
        status: 'shown',
        text: row.text,
        writerId: userId,
        writerName: publicName(row.name ?? row.guestName),
        // Another host would learn of everybody who reads the thread.
        writerPhoto: row.image?.startsWith('/') ? row.image : null,
        mark: authorIds.includes(userId ?? '') ? 'author' : staffMark,
        answersName: publicName(row.answersName),
        likes: row.likes,
        isPinned: row.isPinned === 1,
        editedAt: row.editedAt,
      };
    });
}

/** Some people type their address where their name is asked for. */
function publicName(name: string | null): string | null {
  return withoutAddresses(name ?? '') || null;
}

const blank = {
  text: '',
  writerId: null,
  writerName: null,
  writerPhoto: null,
  mark: null,
  answersName: null,
  likes: 0,
  isPinned: false,
  editedAt: null,
} satisfies Partial<Comment>;

async function withFirstReplies(
  db: Database,
  story: CardRow,
  found: { id: string }[],
): Promise<Conversation[]> {
  if (found.length === 0) return [];
  const ids = found.map(({ id }) => id);
  const firsts = await db
    .selectFrom('comments as opener')
    .select(firstReplyIds.as('joined'))
    .where('id', 'in', ids)
    .execute();
  const replyIds = firsts.flatMap(({ joined }) => joined?.split(' ') ?? []);
  const all = await publicComments(db, story, [...ids, ...replyIds]);
  return all
    .filter(({ _id }) => ids.includes(_id))
    .map((comment) => ({ ...comment, replies: all.filter(({ parentId }) => parentId === comment._id) }));
}

export async function listComments(
  db: Database,
  story: CardRow,
  { parentId, ...paging }: Paging & { parentId?: string },
): Promise<Page<Conversation>> {
  if (parentId && !(await findPlaced(db, story.id, parentId))) return { items: [], total: 0 };
  const { items, total } = await readPage(parentId ? repliesTo(db, parentId) : openers(db, story.id), paging);
  return { items: await withFirstReplies(db, story, items), total };
}

/** A page that does not exist gives the nearest one, and a comment that is gone gives the whole thread. */
export async function readThread(
  db: Database,
  story: CardRow,
  { page, comment }: { page?: number; comment?: string },
): Promise<Omit<Thread, 'state' | 'who' | 'path' | 'ownerId'>> {
  const asked = comment ? await findPlaced(db, story.id, comment) : undefined;
  const [count, stretch] = await Promise.all([
    countRows(db.selectFrom('comments').where('articleId', '=', story.id).where('status', '=', 'shown')),
    asked ? readConversation(db, story, asked, page) : readOpeners(db, story, page),
  ]);
  return { ...stretch, count, isOneConversation: asked !== undefined, isMissing: Boolean(comment) && !asked };
}

interface Placed {
  id: string;
  parentId: string | null;
  createdAt: string;
}

function findPlaced(db: Database, articleId: string, id: string): Promise<Placed | undefined> {
  return db
    .selectFrom('comments')
    .select(['id', 'parentId', 'createdAt'])
    .where((eb) => eb.and({ id, articleId }))
    .where(hasPlace)
    .executeTakeFirst();
}

async function readOpeners(db: Database, story: CardRow, wanted = 1): Promise<Stretch> {
  const { found, ...pages } = await nearestPage(openers(db, story.id), wanted);
  return { ...pages, conversations: await withFirstReplies(db, story, found) };
}

async function readConversation(
  db: Database,
  story: CardRow,
  asked: Placed,
  wanted?: number,
): Promise<Stretch> {
  const openerId = asked.parentId ?? asked.id;
  const all = repliesTo(db, openerId);
  const isEarlier = sql<SqlBool>`("createdAt", id) < (${asked.createdAt}, ${asked.id})`;
  const earlier = asked.parentId && !wanted ? await countRows(all.where(isEarlier)) : 0;
  const { found, ...pages } = await nearestPage(all, wanted ?? Math.floor(earlier / commentsOnPage) + 1);
  const [opener, ...replies] = await publicComments(db, story, [openerId, ...found.map(({ id }) => id)]);
  return { ...pages, conversations: opener ? [{ ...opener, replies }] : [] };
}

async function nearestPage(
  all: Ids,
  wanted: number,
): Promise<{ found: { id: string }[]; page: number; totalPages: number }> {
  const { items, total } = await readPage(all, { page: wanted, limit: commentsOnPage });
  const totalPages = Math.max(1, Math.ceil(total / commentsOnPage));
  return wanted > totalPages ? nearestPage(all, totalPages) : { found: items, page: wanted, totalPages };
}

export async function readOwnPart(
  db: Database,
  articleId: string,
  userId: string,
  now: Date,
): Promise<Pick<OwnPart, 'comments' | 'likedIds'>> {
  const own = await db
    .selectFrom('comments')
    .selectAll()
    .where((eb) => eb.and({ userId, articleId }))
    .orderBy('createdAt', 'desc')
    .orderBy('id', 'desc')
    .limit(limits.pageSize)
    .execute();
  const liked = await db
    .selectFrom('commentLikes')
    .innerJoin('comments', 'comments.id', 'commentId')
    .select('commentId')
    .where('commentLikes.userId', '=', userId)
    .where((eb) => eb.and({ articleId, status: 'shown' }))
    .execute();
  return {
    comments: own.map((row) => ownCommentOf(row, now)),
    likedIds: liked.map(({ commentId }) => commentId),
  };
}
