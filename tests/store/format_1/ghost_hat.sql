-- Saved by release 1.0.0. Its keys were made for this file alone. Never edit it.
-- Teams were made, Red's hat 1 was removed from the list, and the race was started.
-- shown: {"races":{"1":{"winner":null,"phase":"bidding","turn":1,"step":"4.1","pad":[],"names":{"red":{"2":"Tom","3":"Aylin","4":"Jonas"},"yellow":{"1":"Mei","2":"Omar","3":"Greta","4":"Luca"}},"lines":{"red":[1,2,3,4],"yellow":[1,2,3,4]},"sealed":{"red":"6"}}},"people":{"2":"Tom","3":"Aylin","4":"Jonas","5":"Mei","6":"Omar","7":"Greta","8":"Luca"}}
PRAGMA application_id = 1476162157;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE "_sqlite_migrations" (
   "id" INTEGER PRIMARY KEY,
   "migration_set" TEXT,
   "name" TEXT,
   "applied_at" TEXT
);
INSERT INTO "_sqlite_migrations" VALUES(1,'wuermeln','format_1','2027-01-02 06:30:39.491927+00:00');
CREATE TABLE "fixtures" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "fixtures" VALUES(1,'{"stage":"series","round":1,"number":1,"teams":[1,2],"winners_of":[],"race":1}',3686754192);
CREATE TABLE "keys" (
   "id" TEXT PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "keys" VALUES('t0SicEp2DnOXDeAHRadyRA','{"role":"referee","number":1}',2175117814);
INSERT INTO "keys" VALUES('kImL764RrMvIBsJwonqqqu','{"role":"referee","number":2}',1494711919);
INSERT INTO "keys" VALUES('NrdIVKrrTGz8dDCEAqLbjM','{"role":"watch","number":1}',1990078141);
INSERT INTO "keys" VALUES('wIbpp4LGaBD6Ydd0VcJDqH','{"role":"watch","number":2}',59005221);
INSERT INTO "keys" VALUES('CKuD2Mf5iBneei4DuUSWPS','{"role":"signup","number":1}',912672993);
INSERT INTO "keys" VALUES('JQkUKsuLtEsdejPR64kp1t','{"role":"team","number":1}',1335568400);
INSERT INTO "keys" VALUES('DR3r7yED7LW0GfknEYfk1I','{"role":"team","number":2}',1554766899);
CREATE TABLE log (
            seq INTEGER PRIMARY KEY AUTOINCREMENT,
            sender TEXT NOT NULL,
            id TEXT NOT NULL,
            type TEXT NOT NULL,
            race INTEGER,
            events TEXT,
            at REAL NOT NULL,
            crc INTEGER NOT NULL,
            UNIQUE (sender, id)
        );
INSERT INTO "log" VALUES(1,'referee:1','b594a25f959a4a72','add_people',NULL,NULL,1798862400.0,2168789);
INSERT INTO "log" VALUES(2,'referee:1','9e91d6a37e3d7758','form_teams',NULL,NULL,1798862407.0,1390245558);
INSERT INTO "log" VALUES(3,'referee:1','58ce577686aa50a8','remove_people',NULL,NULL,1798862414.0,1468119549);
INSERT INTO "log" VALUES(4,'referee:1','2cea962bab6ed917','start_fixture',1,'[{"type":"started","settings":{"format":"live","assistants":false,"extra_dice":"fixed","dice_count":2,"real_dice":false,"fixed":["3","4"],"seats":[["red"],["yellow"]]},"worms":{"red":{"line":[1,2,3,4],"holder":1,"last_hat":4},"yellow":{"line":[1,2,3,4],"holder":1,"last_hat":4}},"blocked":["3","4"]}]',1798862421.0,1470582039);
INSERT INTO "log" VALUES(5,'team:1','75f21d22f8418526','bid',1,'[{"type":"bid_placed","worm":"red","face":"6"}]',1798862428.0,3793247278);
CREATE TABLE "options" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "options" VALUES(1,'{"watchers_see":"first_names","units":"m","room_m":null,"signup_open":false,"countdown":0,"assistants":false,"extra_dice":"fixed","blocked":[],"dice":"app","address":"","url":"http://hall.test","stale_url":"","last_person":8}',2220074585);
CREATE TABLE "people" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "people" VALUES(2,'{"name":"Tom","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',2036133956);
INSERT INTO "people" VALUES(3,'{"name":"Aylin","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',1351688367);
INSERT INTO "people" VALUES(4,'{"name":"Jonas","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',2582990105);
INSERT INTO "people" VALUES(5,'{"name":"Mei","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',3942301198);
INSERT INTO "people" VALUES(6,'{"name":"Omar","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',1367128790);
INSERT INTO "people" VALUES(7,'{"name":"Greta","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',1571646973);
INSERT INTO "people" VALUES(8,'{"name":"Luca","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',3370979529);
CREATE TABLE "races" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "races" VALUES(1,'{"game":"wuermeln","setup":{"worms":[{"colour":"red"},{"colour":"yellow"}],"assistants":false,"extra_dice":"fixed","dice":"app"},"teams":{"red":1,"yellow":2},"track":1,"billing":["series",1],"winner":null}',3798527131);
CREATE TABLE "teams" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "teams" VALUES(1,'{"colour":"red","crew":{"hats":[1,2,3,4],"setter":null,"stand_ins":{}},"name":"","people":{"2":2,"3":3,"4":4},"race":1}',862388284);
INSERT INTO "teams" VALUES(2,'{"colour":"yellow","crew":{"hats":[1,2,3,4],"setter":null,"stand_ins":{}},"name":"","people":{"1":5,"2":6,"3":7,"4":8},"race":1}',1447216438);
CREATE TABLE "tracks" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "tracks" VALUES(1,'{"race":1,"practice":null,"screen":"race","course":{"length_m":23.8,"team_m":6.8,"floor_m":32.6,"hold":"hands","paces":32,"segment_m":1.7,"shortened":false,"fits":true}}',3477541296);
INSERT INTO "tracks" VALUES(2,'{"race":null,"practice":null,"screen":"race","course":{"length_m":23.8,"team_m":6.8,"floor_m":32.6,"hold":"hands","paces":32,"segment_m":1.7,"shortened":false,"fits":true}}',2971766144);
CREATE UNIQUE INDEX "idx__sqlite_migrations_migration_set_name"
    ON "_sqlite_migrations" ("migration_set", "name");
CREATE INDEX "idx_log_race"
    ON "log" ("race");
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('log',5);
COMMIT;
