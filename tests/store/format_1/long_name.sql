-- Saved by release 1.0.0. Its keys were made for this file alone. Never edit it.
-- Someone signed up with 99 letters and U+095B, after which the file would not open.
-- shown: {"races":{"1":{"winner":null,"phase":"bidding","turn":1,"step":"3.1","pad":[],"names":{},"lines":{"red":[1,2,3],"yellow":[1,2,3]},"sealed":{"red":"6"}}},"people":{"1":"Maria","2":"Tom","3":"aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaज़"}}
PRAGMA application_id = 1476162157;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE "_sqlite_migrations" (
   "id" INTEGER PRIMARY KEY,
   "migration_set" TEXT,
   "name" TEXT,
   "applied_at" TEXT
);
INSERT INTO "_sqlite_migrations" VALUES(1,'wuermeln','format_1','2027-01-02 06:30:41.037448+00:00');
CREATE TABLE "fixtures" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
CREATE TABLE "keys" (
   "id" TEXT PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "keys" VALUES('Rb3Sjcr9YnO2GWSpTdRzoB','{"role":"referee","number":1}',2199731287);
INSERT INTO "keys" VALUES('FqzetVHTBl6YugcL2HmkmN','{"role":"referee","number":2}',2554288999);
INSERT INTO "keys" VALUES('wZ58Ei4DxyX4st5rVXZFmA','{"role":"watch","number":1}',702638319);
INSERT INTO "keys" VALUES('812wY9S3Y9qDl0cKms3ele','{"role":"watch","number":2}',1176583523);
INSERT INTO "keys" VALUES('NfLPeMyJzx4PoUb45TQTTq','{"role":"signup","number":1}',2395651082);
INSERT INTO "keys" VALUES('OwRjNtgzFhXP5A6trsNbwj','{"role":"team","number":1}',1894340008);
INSERT INTO "keys" VALUES('vx4YZkdKrCVGR1k1UvUzq6','{"role":"team","number":2}',1645805400);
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
INSERT INTO "log" VALUES(1,'referee:1','f19113e38892697a','add_people',NULL,NULL,1798863737.0,1088758322);
INSERT INTO "log" VALUES(2,'referee:1','802b57ad1668ca40','configure',NULL,NULL,1798863744.0,295611202);
INSERT INTO "log" VALUES(3,'referee:1','b4eedec1dd6e3dfc','start',1,'[{"type":"started","settings":{"format":"live","assistants":false,"extra_dice":"fixed","dice_count":2,"real_dice":false,"fixed":["3","4"],"seats":[["red"],["yellow"]]},"worms":{"red":{"line":[1,2,3],"holder":1,"last_hat":3},"yellow":{"line":[1,2,3],"holder":1,"last_hat":3}},"blocked":["3","4"]}]',1798863751.0,3747803782);
INSERT INTO "log" VALUES(4,'team:1','0058db7e91fe10d5','bid',1,'[{"type":"bid_placed","worm":"red","face":"6"}]',1798863758.0,2394050447);
INSERT INTO "log" VALUES(5,'signup:1','496c34ffe38dd429','sign_up',NULL,NULL,1798863765.0,3470972946);
CREATE TABLE "options" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "options" VALUES(1,'{"watchers_see":"first_names","units":"m","room_m":null,"signup_open":true,"countdown":0,"assistants":false,"extra_dice":"fixed","blocked":[],"dice":"app","address":"","url":"http://hall.test","stale_url":"","last_person":3}',829750532);
CREATE TABLE "people" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "people" VALUES(1,'{"name":"Maria","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',321761858);
INSERT INTO "people" VALUES(2,'{"name":"Tom","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',2036133956);
INSERT INTO "people" VALUES(3,'{"name":"aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaज़","span_cm":null,"height_cm":null,"kind":null,"group":"ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़ज़","team":""}',3005075947);
CREATE TABLE "races" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "races" VALUES(1,'{"game":"wuermeln","setup":{"worms":[{"colour":"red","size":3},{"colour":"yellow","size":3}]},"teams":{"red":1,"yellow":2},"track":1,"billing":null,"winner":null}',32608318);
CREATE TABLE "teams" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "teams" VALUES(1,'{"colour":"red","crew":{"hats":[1,2,3],"setter":null,"stand_ins":{}},"name":"","people":{},"race":1}',4115908859);
INSERT INTO "teams" VALUES(2,'{"colour":"yellow","crew":{"hats":[1,2,3],"setter":null,"stand_ins":{}},"name":"","people":{},"race":1}',2323015011);
CREATE TABLE "tracks" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "tracks" VALUES(1,'{"race":1,"practice":null,"screen":"race","course":null}',72256493);
CREATE UNIQUE INDEX "idx__sqlite_migrations_migration_set_name"
    ON "_sqlite_migrations" ("migration_set", "name");
CREATE INDEX "idx_log_race"
    ON "log" ("race");
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('log',5);
COMMIT;
